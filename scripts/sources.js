// How esbuild reads the page's sources, for the build and for the tests that run them in Node.

/** @satisfies {import("esbuild").BuildOptions} */
export const SOURCES = {
  jsx: "automatic",
  jsxImportSource: "preact",
  loader: { ".cpp": "text", ".py": "text" },
};
