// Sharing and export.

export const share = {
  "share.link": "指向当前时刻的链接",
  "share.copied": "已复制到剪贴板。",
  "share.from-file":
    "本页面是从文件打开的，所以这里只有链接的 # 部分。把它粘贴到本页面的任一副本中即可。",
  "share.embed": "嵌入网页",
  "share.paste": "打开链接",
  "share.open": "打开",
  "share.not-a-link": "链接中应含有 #jumps 或 #trick。",
  "share.too-long":
    "输入太长，放不进链接（上限为 {limit} 个字符），只保存在本浏览器中。请改用文件分享：",
  "share.offline": "离线使用",
  "share.download": "下载本页面",
  "share.offline-hint": "单个文件，无需联网，无需安装。",
  "export.picture": "当前画面",
  "export.png": "保存 PNG",
  "export.svg": "保存 SVG",
  "export.caption": "附带说明文字",
  "export.animation": "动画",
  "export.gif": "生成 GIF",
  "export.gif-hint":
    "从当前步到结尾；若已在结尾，则从头开始。最长 {seconds} 秒，步骤多时会跳过一部分。",
  "export.progress": "正在生成 GIF",
  "export.cancel": "取消",
  "export.handout": "讲义",
  "export.print": "打印",
  "export.print-hint": "包含规则、当前画面和已显示的内容。",
};
