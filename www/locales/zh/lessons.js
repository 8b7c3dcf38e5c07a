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
  "lesson.too-long": "课程文本最多 {most} MiB，这份文本超出了上限。",
  "lesson.too-many":
    "一份课程最多 {most} 个场景。这份课程有 {count} 个，从第 {line} 行起超出上限。",
  "lesson.no-scene": "这份课程没有场景：没有任何一行含有链接。",
  "lesson.damaged": "第 {line} 行的链接在“{key}”处有误。{reason}",
  "lesson.nested": "课程里不能嵌入另一份课程，请改为复制那份课程的文本。",
  "lesson.stored": "它指向只保存在某个浏览器里的文本，而场景必须自带全部内容。",
};
