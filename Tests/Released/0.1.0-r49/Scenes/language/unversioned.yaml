# Text that only looks like a variable.
size: [128, 56]
background: white
vars: {price: 5}
layers:
  - {type: label, text: $USD.amount, fontSize: 12, position: [64, 14]}
  - {type: label, text: $$price, fontSize: 12, position: [64, 40]}
