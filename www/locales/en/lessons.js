// Running, writing and printing a lesson.

export const lessons = {
  "lesson.steps": "Steps of the lesson",
  "lesson.back": "Back",
  "lesson.next": "Next",
  "lesson.skip": "Skip",
  "lesson.play": "Go and play",
  "lesson.answer": "Your answer",
  "lesson.check": "Check",
  "lesson.extra": "Extra",
  "lesson.extras": "Extras",
  "lesson.more": "Extras",
  "lesson.too-long": "A lesson's text can be {most} MiB at most, and this one is longer.",
  "lesson.too-many":
    "A lesson can have {most} scenes at most. This one has {count}, and passes the limit at line {line}.",
  "lesson.no-scene": "The lesson has no scene: none of its lines holds a link.",
  "lesson.damaged": "The link on line {line} is damaged at “{key}”. {reason}",
  "lesson.nested": "A lesson cannot hold another lesson. Copy that one's text instead.",
  "lesson.stored":
    "It names a text that only one browser holds, and a scene must hold all it needs.",
};
