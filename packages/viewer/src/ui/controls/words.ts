export default {
  en: {
    close: "Close",
    resize: "Resize the panes",
    nameOf: "Name of {name}",
    remove: "Remove",
    removeNamed: "Remove {name}",
    removed: "Removed",
    removedNamed: "Removed {name}",
  },
  zh: {
    close: "关闭",
    resize: "调整窗格大小",
    nameOf: "{name} 的名称",
    remove: "移除",
    removeNamed: "移除 {name}",
    removed: "已移除",
    removedNamed: "已移除 {name}",
  },
};
