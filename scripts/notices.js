// The notices that the licences of bundled code ask for.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/**
 * A package's name, and the text of one of its licence files.
 * @typedef {{ name: string, text: string }} Notice
 */

/** The first words of the MIT and Unicode terms. The text before them is a package's copyright. */
const TERMS = /^(Permission is hereby granted|NOTICE TO USER)/m;
const MIT_TITLE = /^(The )?MIT License( \(MIT\))?$/i;

/**
 * One notice for each licence that applies. Given a choice it takes MIT, which nearly all offer.
 * @param {string} name
 * @param {string} folder
 * @param {string | undefined} licence an SPDX expression
 * @returns {Notice[]}
 */
export function noticesIn(name, folder, licence) {
  if (!licence) throw new Error(`${name} names no licence, so it cannot be bundled`);
  const files = readdirSync(folder).sort();
  /** @param {string} pattern */
  const find = (pattern) =>
    files.find((file) => new RegExp(`^(${pattern})(\\.md|\\.txt)?$`, "i").test(file));
  const licences = licence.split(" AND ").map((choice) => {
    const family = /\bMIT\b/.test(choice) ? "MIT" : choice.match(/\w+/)?.[0];
    const file =
      find(`licen[cs]e[-_.]${family}.*`) ??
      find("licen[cs]e|copying") ??
      // A file may be named for the licensor instead, as encoding_rs's LICENSE-WHATWG is.
      find("licen[cs]e-(?!MIT|APACHE).*");
    if (!file) throw new Error(`${name} has no file for its licence, ${choice}, in ${folder}`);
    return file;
  });
  return [...new Set([...licences, find("notice") ?? []].flat())].map((file) => ({
    name,
    text: readFileSync(join(folder, file), "utf8"),
  }));
}

/**
 * The notices of the npm packages that have code in a bundle.
 * @param {import("esbuild").Metafile} metafile
 */
export function packageNotices({ outputs }) {
  const folders = Object.values(outputs)
    .flatMap(({ inputs }) => Object.entries(inputs))
    .filter(([, { bytesInOutput }]) => bytesInOutput > 0)
    .flatMap(([path]) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? []);
  return [...new Set(folders)].flatMap((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
    return noticesIn(`${name} ${version}`, folder, license);
  });
}

/**
 * Joins notices into plain text. Each set of terms is printed once, below the packages that use it.
 * @param {Notice[]} notices
 */
export function noticesText(notices) {
  /** @type {Map<string, { terms: string, names: Map<string, string[]> }>} */
  const groups = new Map();
  for (const { name, text } of notices) {
    const start = Math.max(text.search(TERMS), 0);
    const copyright = text
      .slice(0, start)
      .split("\n")
      .map((line) => line.trim())
      .filter((line) => line && !MIT_TITLE.test(line))
      .map((line) => `\n  ${line}`)
      .join("");
    const terms = text.slice(start).replaceAll("\r", "").trim();
    const key = terms.replace(/\s+/g, " ");
    const group = groups.get(key) ?? { terms, names: new Map() };
    group.names.set(copyright, [...(group.names.get(copyright) ?? []), name]);
    groups.set(key, group);
  }
  const sections = [...groups.values()].map(({ terms, names }) => {
    const packages = [...names].map(([copyright, same]) => same.join(", ") + copyright);
    return [...packages, terms].join("\n\n");
  });
  const lead = "Invariant Lab includes code by others, under the terms that follow each list.";
  return `${[lead, ...sections].join("\n\n----\n\n")}\n`;
}
