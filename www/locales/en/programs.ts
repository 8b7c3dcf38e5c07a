// The code beside the picture, and finding a program's bug.

export const programs = {
  "code.language": "Programming language",
  "code.queue": "Queue of towers:",
  "code.queue-empty": "empty",
  "code.queue-length": "… {count} in all",
  "code.outside-contest":
    "This board passes the contest’s limits, so the program may need a larger array.",
  "code.other-route":
    "No program goes with this route. There is one for the contest method, which leads to the final board.",
  "code.other-route-way": "Watch the contest method",
  "code.too-large":
    "The program follows the contest method, which is too long to show for this board.",
  "code.too-large-way": "Watch it on the example",
  "code.other-plan":
    "No program goes with this plan. There is one for the diagonal plan on a full square, from picture 1, under SGU’s limits.",
  "code.other-plan-way": "Watch that plan",
  "check.unreadable": "Unreadable.",
  "source.for-output":
    "This looks like {language} source code, which the page cannot run. Run it yourself, and paste what it prints instead.",
  "source.for-input":
    "This looks like {language} source code, which the page cannot run. Paste a board here, and the program’s output in Check.",
  "ladder.open": "Find my bug",
  "ladder.close": "Close Find my bug",
  "ladder.title": "Find my bug: input {rung} of {count}",
  "ladder.how": "Run your program on it, and paste the output below.",
  "ladder.copy": "Copy the input",
  "ladder.back": "Back to input {rung}",
  "ladder.passed": "Passed.",
  "ladder.next": "Next input",
  "ladder.done": "All {count} passed.",
  "ladder.again": "Start again",
  "ladder.changed":
    "Start again if you changed the program on the way. Other inputs may still break it.",
  "ladder.untested":
    "Passing says nothing about speed. The command line runs your program on many inputs, and times it:",
  "ladder.paste": "Paste the output here",
  "ladder.plan":
    "Paste or drop what your program printed: one line per round, with K and then the pictures removed.",
  "ladder.loss": "Find my bug has its own inputs, so what you were checking was put aside.",
  "rung.single": "One piece, which is final already.",
  "rung.example": "The contest’s example.",
  "rung.chain": "One merge calls for another.",
  "rung.ripple": "The rules undo each other’s work.",
  "rung.far-left": "No answer reaches further left. Is your array long enough?",
  "rung.far-right": "No answer reaches further right. Is your array long enough?",
  "rung.heavy": "More pieces in all than 32 bits can count.",
  "rung.longest": "As many squares as the contest lists: 10,000.",
  "rung.smallest": "The smallest grid, where no picture is too far.",
  "rung.even": "With an even N, the colours do not follow the pictures’ numbers.",
  "rung.odd": "An odd N, with more rounds.",
  "rung.medium": "The pictures’ numbers no longer fit in a byte.",
  "rung.large": "From here on, K can pass its limit.",
  "rung.largest-odd": "The largest odd N.",
  "rung.largest": "The largest N. Is your array long enough?",
  "all.open": "All N…",
  "all.title": "All N at once",
  "all.how": "Make your program read N until the input ends, and run it on N = 2 to 100.",
  "all.label": "Its whole output (about 1.6 MB, so a file is easiest)",
  "all.right": "All {count} plans are right.",
  "all.some":
    "{right} of {count} plans {right|is|are} right. Choose an N to see its plan on the grid.",
  "all.missing":
    "{missing} {missing|plan is|plans are} missing. Does the program read until the input ends, and is this all that it printed?",
  "all.right-under": "The others are right under {rules}’s limits on K.",
  "all.unsure": "run this N alone",
  "all.unsure-key": "“?” marks a plan whose start or end is unclear. Run that N alone.",
  "all.guessed":
    "These lines are only a guess at the plan. To be sure, run your program on N = {size} alone.",
} as const;
