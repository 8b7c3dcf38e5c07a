// Sharing and export.

export const share = {
  "share.link": "Link to this moment",
  "share.copied": "The link to this moment is copied.",
  "share.from-file": "From a file, a link is only its # part. Paste it into any copy of the page.",
  "share.embed": "Embed it in a web page",
  "share.embed-figure": "Only the picture",
  "share.embed-page": "With words and buttons",
  "share.embed-loop": "Play over and over",
  "share.embed-preview": "Preview of the figure",
  "share.paste": "Open a link",
  "share.open": "Open",
  "share.not-a-link": "Expected a link with #jumps, #trick or #lesson in it.",
  "share.too-long":
    "This is too long for a link, whose limit is {limit} characters. Share it as a file instead.",
  "share.offline": "This page",
  "share.download": "Download",
  "share.offline-hint": "Works offline, and opens on this moment.",
  "share.not-copied": "The browser refused to copy. Select the link and copy it yourself.",
  "share.embed-file": "Save {file}, and put it beside your page.",
  "share.files": "As text",
  "share.framed":
    "If no file arrived, the site around this frame blocks downloads. Open the link from Share in a tab of its own.",
  "export.picture": "Picture",
  "export.caption": "With a caption",
  "export.animation": "Animation",
  "export.progress": "Making the GIF",
  "export.blocked":
    "This browser does not let the page read its own picture, so nothing was saved. Allow canvas access in its privacy settings, or save an SVG.",
  "export.cancel": "Cancel",
  "export.gif-whole": "From start to end, in {seconds} seconds at most.",
  "export.gif-rest": "From here to the end, in {seconds} seconds at most.",
  "export.gif-seen": "The steps so far, in {seconds} seconds at most.",
} as const;
