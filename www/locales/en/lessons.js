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
};
