// Running, writing and printing a lesson.

export const lessons = {
  "lesson.steps": "课程步骤",
  "lesson.back": "上一节",
  "lesson.next": "下一节",
  "lesson.skip": "跳过",
  "lesson.play": "去动手试试",
  "lesson.answer": "你的答案",
  "lesson.check": "检查",
  "lesson.extra": "拓展",
  "lesson.extras": "拓展",
  "lesson.more": "看拓展",
};
