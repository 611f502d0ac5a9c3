# palette.yaml
vars:
  paper: {light: "#f3f5fa", dark: "#12141a"}
  card: {light: "#ffffff", dark: "#1b1e26"}
  ink: {light: "#1f2430", dark: "#e4e7ee"}
  faint: {light: "#687186", dark: "#8b94a7"}
  rule: {light: "#dfe3ec", dark: "#2f3441"}
  blue: {light: "#1060f0", dark: "#4f8dff"}
  green: {light: "#12875a", dark: "#35b983"}
  pink: {light: "#d6338f", dark: "#f56bb8"}
