// The lesson on the grid trick.

export const trickLesson = {
  "trick.choice-light": "浅色",
  "trick.choice-dark": "深色",
  "trick.choice-either": "都有可能",
  "trick.1.title": "先被抓一次",
  "trick.1.text": "随意移动手指，试着让它正好停在被拿走的图片上。",
  "trick.1.right": "魔术师根本没看你的手指。那是怎么做到的？",
  "trick.2.title": "给方格染色",
  "trick.2.text": "把图片像棋盘一样染色。手指从浅色出发。走三步之后，它在什么颜色上？",
  "trick.2.right": "相邻的图片颜色总是不同，所以无论往哪走，每一步都会换颜色。",
  "trick.2.wrong": "一步一步往前走，注意圆圈下面的颜色。",
  "trick.3.title": "奇数步会换色",
  "trick.3.text":
    "走了 {first} 步，手指在{colour}上。现在魔术师要求再走 {second} 步。那时它在什么颜色上？",
  "trick.3.right":
    "{first} + {second} = {total}，是奇数。奇数 K 会换色，偶数 K 不换色。魔术师只需要做加法。",
  "trick.3.wrong": "每两步颜色就复原。{second} 步两两抵消之后，还剩什么？",
  "trick.4.title": "剥掉一条对角线",
  "trick.4.text":
    "你来当魔术师。一条对角线上的颜色相同，所以奇数 K 能把手指赶离它。请选中紧挨着已拿走一角的那条对角线，把它拿走。",
  "trick.4.right": "下一条对角线是另一种颜色，再用一个奇数 K 就能拿走，如此一直到 1 号图片。",
  "trick.4.partly": "安全，但对角线 8、11、14 还没拿完。请撤销，把整条拿走。",
  "trick.4.wrong": "这条走法能让你失败。请撤销，取 K = 5，拿走紧挨着已拿走一角的浅色图片。",
  "trick.5.title": "贪心的魔术师",
  "trick.5.text":
    "走了 4 步，手指在浅色上，于是这位魔术师一次拿走所有深色图片，再要求走 5 步。会怎样？",
  "trick.5.fine": "不会出问题",
  "trick.5.finger-removed": "手指所在的图片被拿走",
  "trick.5.finger-stuck": "手指无路可走",
  "trick.5.right": "手指被困住了，周围没有图片可走。所以好的方案要由外向内剥。",
  "trick.5.wrong": "深色图片确实可以安全拿走。但请往前走一步，看看手指下一步能去哪里。",
  "trick.6.title": "K 不够用了",
  "trick.6.text":
    "N = 100 时要剥 {diagonals} 条对角线。每条都需要一个不重复的奇数 K，范围是 100 到 299。能剥掉多少条？",
  "trick.6.right": "只有 {done} 条。下一个 K 就是 301 了，而还剩 {missing} 条对角线。",
  "trick.6.high": "没那么多。只数奇数：101、103、……、299。",
  "trick.6.low": "不止这些。数一数奇数 101、103、……、299，两端都要算。",
  "trick.7.title": "第一轮的三角形",
  "trick.7.text": "线索不只有颜色。让第 1 轮只走 K = 100 步。方格中有多少是手指到不了的？",
  "trick.7.none": "没有",
  "trick.7.tenth": "约十分之一",
  "trick.7.half": "约一半",
  "trick.7.right":
    "一次就拿走 {removed} 张。这样只剩 {rounds} 条对角线，最后一条的 K 恰好是 {last}。",
  "trick.7.wrong": "右上角离起点 99 步，左下角也是。它们连线的另一侧有多大？",
  "trick.8.title": "最少的轮数",
  "trick.8.text":
    "这里用对角线要 {diagonal} 轮。改以中央的 {last} 号图片为目标，每轮剥掉与它等距的一整圈。需要几轮？",
  "trick.8.right": "{fewest} 轮，即 N − 1。不可能更少：来回踱步的手指，每轮只会靠近一格。",
  "trick.8.high": "不用这么多。角落离中央几步？每个距离就是一圈。",
  "trick.8.low": "不够。角落离中央四步，而一轮只能剥一圈。",
};
