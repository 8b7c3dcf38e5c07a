// Running, writing and printing a lesson.

export const lessons = {
  "lesson.steps": "Steps of the lesson",
  "lesson.back": "Back",
  "lesson.next": "Continue",
  "lesson.skip": "Skip",
  "lesson.play": "Go and play",
  "lesson.answer": "Your answer",
  "lesson.check": "Answer",
  "lesson.hint": "Hint",
  "lesson.hint-lead": "Hint:",
  "lesson.place": "{number} of {count}",
  "lesson.part": "Part {part} of {parts}",
  "lesson.done": "done",
  "lesson.too-long": "A lesson’s text can be {most} MiB at most, and this one is longer.",
  "lesson.too-many":
    "A lesson can have {most} scenes at most. This one has {count}, and passes the limit at line {line}.",
  "lesson.no-scene": "The lesson has no scene: none of its lines holds a link.",
  "lesson.damaged": "The link on line {line} is damaged at “{key}”. {reason}",
  "lesson.nested": "A lesson cannot hold another lesson. Copy that one’s text instead.",
  "lesson.stored":
    "It names a text that only one browser holds, and a scene must hold all it needs.",
  "lesson.reveal": "Answer",
  "lesson.this": "This lesson",
  "lesson.others": "Other lessons",
  "lesson.restart": "Start again",
  "lesson.built-in": "{name}, step by step",
  "lesson.plan": "20 minutes with a class",
  "mine.title": "My lesson",
  "mine.add": "Add this moment to my lesson",
  "mine.added": "Added to your lesson, as scene {number}.",
  "mine.edit": "Edit",
  "mine.copy": "Copy and change…",
  "mine.replaced": "This copy has taken the place of your lesson.",
  "mine.other-tab": "Your lesson was changed in another tab too. Undo brings that version back.",
  "mine.unsaved":
    "The browser would not store your lesson, so it ends with this tab. To keep it, open My lesson and share it as a file.",
  "mine.too-large": "This moment is too large for a link, so it cannot be a scene.",
  "mine.format":
    "A link starts a scene. The lines below it are its question, and those that start with = are its hidden answer.",
  "mine.sample":
    "Invariants, first hour\n\n#jumps?mode=play&board=0:2\nCan you part these two?\n= They must go left before they can go right.",
  "mine.text": "The lesson’s text",
  "mine.preview": "The scene under the cursor",
  "mine.place": "Scene {number} of {count}",
  "mine.empty":
    "No scene yet. Paste links here, or set up a board in any mode and choose “Add this moment to my lesson” in the ⋯ menu.",
  "mine.run": "Run it",
} as const;
