// Sharing and export.

export const share = {
  "share.link": "指向当前时刻的链接",
  "share.copied": "已复制指向当前时刻的链接。",
  "share.from-file": "从文件打开时，链接只有 # 部分。把它粘贴到本页面的任一副本中即可。",
  "share.embed": "嵌入网页",
  "share.embed-figure": "只要图",
  "share.embed-page": "带文字和按钮",
  "share.embed-loop": "循环播放",
  "share.embed-preview": "插图预览",
  "share.paste": "打开链接",
  "share.open": "打开",
  "share.not-a-link": "链接中应含有 #jumps、#trick 或 #lesson。",
  "share.too-long": "内容太长，放不进链接（上限为 {limit} 个字符）。请改用文件分享。",
  "share.offline": "本页面",
  "share.download": "下载",
  "share.offline-hint": "可离线使用，打开即是当前时刻。",
  "share.not-copied": "浏览器拒绝了复制。请选中链接后自行复制。",
  "share.embed-file": "请保存 {file}，并把它和你的网页放在同一个文件夹里。",
  "share.files": "文本",
  "share.framed":
    "如果没有收到文件，说明外层网站禁止了下载。请在单独的标签页中打开“分享”里的链接。",
  "export.picture": "画面",
  "export.caption": "附带说明文字",
  "export.animation": "动画",
  "export.progress": "正在生成 GIF",
  "export.blocked":
    "浏览器不允许本页面读取自己的画面，因此没有保存。请在隐私设置中允许读取画布（canvas），或改存 SVG。",
  "export.cancel": "取消",
  "export.gif-whole": "从头到尾，最长 {seconds} 秒。",
  "export.gif-rest": "从当前步到结尾，最长 {seconds} 秒。",
  "export.gif-seen": "到目前为止的步骤，最长 {seconds} 秒。",
};
