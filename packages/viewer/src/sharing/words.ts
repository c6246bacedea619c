export default {
  en: {
    notices: "Notices",
    dismiss: "Dismiss",
  },
  zh: {
    notices: "提示",
    dismiss: "知道了",
  },
};
