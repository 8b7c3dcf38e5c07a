// Links, texts and files, and what the readers say of them.

export const reading = {
  "link.damaged": "This link is damaged at “{key}”, so the default is shown. {reason}",
  "link.cut": "The value is garbled or cut short.",
  "link.repeated": "The link gives this setting twice.",
  "link.no-puzzle": "A link must name #jumps, #trick or #lesson.",
  "link.not-a-choice": "Found “{found}”; expected one of {options}.",
  "link.not-in-range": "Found “{found}”; expected a whole number from {least} to {most}.",
  "link.not-whole": "Found “{found}”; expected a whole number.",
  "link.not-stored":
    "The value was too long for a link, and only the browser that made the link has it.",
  "link.partly-stored":
    "This browser has lost part of the text that the link names. Paste the text or open its file again.",
  "link.storage-failed": "The browser would not read its stored texts ({cause}).",
  "link.not-kept":
    "The browser would not store this input, so a reload may lose it. Share offers it as a file.",
  "link.past-end": "The link asks for {key} {value}, but the last is {last}, so you see that one.",
  "field.open": "Open a file…",
  "field.long": "The text has {count} characters, and only its start is shown.",
  "field.edit-all": "Edit it all",
  "field.clear": "Clear",
  "field.one-file": "Drop one file at a time.",
  "field.nowhere": "This screen cannot use a text or a file. Try Watch or Check.",
  "field.in-file": "{name}: {reason}",
  "field.one-pair": "Drop one file, or an input such as SKO.IN together with its answer.",
  "read.at-line": "Line {line}: {cause}.",
  "read.whole": "Cannot use this: {cause}.",
  "read.empty": "the input is empty",
  "read.unreadable": "the file cannot be read ({cause})",
  "read.too-long": "the input is longer than the limit of {limit} MiB",
  "read.not-text": "the input is not text in UTF-8; save it as UTF-8",
  "read.not-a-number": "“{found}” is not a number; expected a whole number",
  "read.not-whole": "“{found}” is not a whole number",
  "read.grouped-digits": "“{found}” is ambiguous; write each number without thousands separators",
  "read.too-large": "“{found}” is too large; the limit is 15 digits",
  "read.too-many-fields": "the text passes the limit of {limit} numbers and words",
  "read.not-a-pair": "expected a square and a count, found “{found}”",
  "read.ambiguous-line":
    "“{found}” is ambiguous: the number of squares may be missing, or the text may be cut short. Put each square and its count on a line of their own",
  "read.swapped-columns":
    "the columns under “{found}” seem to be swapped; give their order in a header, “square,count” or “count,square”",
  "read.bad-announcement":
    "expected the number of squares, from 0 to the limit of {limit}, found “{found}”",
  "read.too-few-squares":
    "the first line promises {announced} {announced|square|squares}, but the text lists {found}",
  "read.too-many-squares":
    "the text lists more squares than the {announced} that its first line promises",
  "read.square-out-of-range":
    "square {found} is past the limit: squares go from −{limit} to {limit}",
  "read.negative-count": "a count cannot be negative, found {found}",
  "read.too-many-pieces": "square {square} would hold more than the limit of {limit} pieces",
  "read.bad-size": "N must be from 2 to 100, found {found}",
  "read.bad-side": "rows and columns must be from 1 to 100, found {found}",
  "read.not-a-size": "“{found}” is not a size; expected N, or rows and columns as in 3x4",
  "read.ambiguous-columns":
    "the header “{found}” names the square or the count twice; rename one column",
  "read.misfit-row":
    "the row “{found}” does not fit the header; give every column a heading, with “square” and “count” among them, and close any quotation mark",
  "note.skipped-line": "Line {line} was skipped: “{found}”.",
  "note.squares-first":
    "Line {line} was skipped: “{found}”. Each row was read as a square, then a count. For the other order, name both columns: “count,square”.",
  "note.counts-first":
    "Line {line} was skipped: “{found}”. Each row was read as a count, then a square.",
  "note.more-skipped": "{count} more {count|line was|lines were} skipped.",
  "note.lines": "This board works here, but the contest lists 1 to 10,000 squares.",
  "note.squares": "This board works here, but the contest uses only squares 0 to 10,000.",
  "note.counts": "This board works here, but the contest puts at most 10⁸ pieces on a square.",
  "note.rising":
    "This board works here, but the contest lists each square once, from left to right.",
  "note.first-square":
    "This board works here, but in the contest the leftmost piece is on square 0.",
  "flaw.punctuation":
    "The values are right, but line {line} has “{found}”; a judge expects only spaces.",
  "flaw.odd-space":
    "The values are right, but line {line} has an unusual space, {found}; a judge expects plain spaces.",
  "flaw.spelling":
    "The values are right, but line {line} has “{found}”; a judge expects plain digits and “-”.",
  "flaw.extra-text":
    "The values are right, but line {line} has extra text, “{found}”; a judge expects only numbers.",
  "flaw.extra-line":
    "The values are right, but line {line} is an extra line; a judge expects the answer on one line.",
  "flaw.mixed-line":
    "Line {line} mixes text and numbers, “{found}”, so the values cannot be judged. Print only the numbers.",
  "check.answer": "Your program’s SKO.OUT",
  "check.plan": "Your program’s plan",
  "check.button": "Judge it",
  "check.accepted": "Accepted.",
  "check.wrong": "Wrong.",
  "check.empty": "The output is empty. Did the program print anything, and to the right place?",
  "check.edited":
    "You have changed the text. The verdict is still about the old text, until you press Judge it.",
  "check.format": "Wrong format.",
  "check.verdict": "The command line calls this result",
  "refused.garbled": "The value is garbled or cut short.",
  "refused.newer-encoding":
    "This page cannot unpack the value. A newer version of the page may be able to.",
  "refused.illegal-move": "One of its moves is miswritten or breaks the rules.",
  "refused.goal-with-reach": "A game has a goal board or a square to reach, but not both.",
  "refused.end-with-diagonal": "The diagonal plan always ends where the finger starts.",
  "refused.no-route":
    "The route would pass this page’s limit on square numbers, or on pieces in one square.",
} as const;
