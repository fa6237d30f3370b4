# A plane footbridge of three 4 m panels, for `longeron solve`. SI units.
# The middle panel has crossed cables: an uneven load tightens one and slackens the other.
longeron: 1
title: A footbridge
materials:
  steel: {young: 200e9, density: 7850}
sections:
  bar: {material: steel, area: 2e-3}
  wire: {material: steel, area: 2e-4}
nodes:
  - {id: west, x: 0, y: 0}
  - {id: deck1, x: 4, y: 0}
  - {id: deck2, x: 8, y: 0}
  - {id: east, x: 12, y: 0}
  - {id: top1, x: 4, y: 3}
  - {id: top2, x: 8, y: 3}
bonds:
  - {a: west, b: deck1, section: bar}
  - {a: deck1, b: deck2, section: bar}
  - {a: deck2, b: east, section: bar}
  - {a: west, b: top1, section: bar}
  - {a: top1, b: top2, section: bar}
  - {a: top2, b: east, section: bar}
  - {a: deck1, b: top1, section: bar}
  - {a: deck2, b: top2, section: bar}
  - {id: rising, a: deck1, b: top2, section: wire, kind: cable, rest_length: 4.999}
  - {id: falling, a: top1, b: deck2, section: wire, kind: cable, rest_length: 4.999}
supports:
  - {nodes: [west], fix: xyz}
  - {nodes: [east], fix: yz}
gravity: [0, -9.81, 0]
loads:
  - {case: crowd, nodes: [deck1, deck2], force: [0, -40e3, 0]}
  - {case: truck, nodes: [deck1], force: [0, -60e3, 0]}
run: {time: 0.5, case: truck}
