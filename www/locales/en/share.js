// Sharing and export.

export const share = {
  "share.link": "Link to this moment",
  "share.copied": "Copied to the clipboard.",
  "share.from-file":
    "This page was opened from a file, so this is only the link’s # part. Paste it into any copy of the page.",
  "share.embed": "Embed it in a web page",
  "share.paste": "Open a link",
  "share.open": "Open",
  "share.not-a-link": "Expected a link with #jumps or #trick in it.",
  "share.too-long":
    "This input is too long for a link, whose limit is {limit} characters. Only this browser remembers it. Share it as a file instead:",
  "share.offline": "Use it offline",
  "share.download": "Download this page",
  "share.offline-hint": "One file that needs no network and no installing.",
  "export.picture": "This picture",
  "export.png": "Save PNG",
  "export.svg": "Save SVG",
  "export.caption": "With the sentence",
  "export.animation": "The animation",
  "export.gif": "Make a GIF",
  "export.gif-hint":
    "From this step to the end, or all of it if you are at the end. It lasts {seconds} seconds at most, so a long one skips steps.",
  "export.progress": "Making the GIF",
  "export.cancel": "Cancel",
  "export.handout": "A handout",
  "export.print": "Print",
  "export.print-hint": "The rules, this picture, and what you have revealed.",
};
