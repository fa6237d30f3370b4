# A sling throws a shell at a tower of boxes, which have fallen asleep by then. SI units.
# It starts drawn. Under `run` an event lets go at 0.5 s. In the view, drag the grip, which is the node with the green
# triangle behind the ball, to aim and to draw further, and let go.
longeron: 1
title: A slingshot
materials:
  wood: {young: 1e10, density: 600}
sections:
  wood: {material: wood, area: 3e-3}
  pouch: {stiffness: 3e4, damper: 3}
  band: {stiffness: 170, damper: 0.5}
  skin: {stiffness: 2000, damper: 2}
nodes:
  - {id: cup.0, x: -1.426, y: 0.206, z: 1.074, mass: 0.05}
  - {id: cup.1, x: -1.454, y: 0.103, z: 1.250, mass: 0.05}
  - {id: cup.2, x: -1.454, y: -0.103, z: 1.250, mass: 0.05}
  - {id: cup.3, x: -1.426, y: -0.206, z: 1.074, mass: 0.05}
  - {id: cup.4, x: -1.398, y: -0.103, z: 0.898, mass: 0.05}
  - {id: cup.5, x: -1.398, y: 0.103, z: 0.898, mass: 0.05}
  - {id: lip.0, x: -1.175, y: -0.119, z: 0.905, mass: 0.05}
  - {id: lip.1, x: -1.175, y: 0.119, z: 0.905, mass: 0.05}
  - {id: grip, x: -1.827, y: 0.000, z: 1.011, mass: 0.1, fix: xyz}
  - {id: left, x: 0.000, y: 0.600, z: 1.300, fix: xyz}
  - {id: right, x: 0.000, y: -0.600, z: 1.300, fix: xyz}
  - {id: crotch, x: 0, y: 0, z: 0.45, fix: xyz}
  - {id: foot, x: 0, y: 0, z: 0, fix: xyz}
bonds:
  - {a: foot, b: crotch, section: wood}
  - {a: crotch, b: left, section: wood}
  - {a: crotch, b: right, section: wood}
  - {a: cup.0, b: cup.1, section: pouch}
  - {a: cup.1, b: cup.2, section: pouch}
  - {a: cup.2, b: cup.3, section: pouch}
  - {a: cup.3, b: cup.4, section: pouch}
  - {a: cup.4, b: cup.5, section: pouch}
  - {a: cup.5, b: cup.0, section: pouch}
  - {a: cup.0, b: grip, section: pouch}
  - {a: cup.1, b: grip, section: pouch}
  - {a: cup.2, b: grip, section: pouch}
  - {a: cup.3, b: grip, section: pouch}
  - {a: cup.4, b: grip, section: pouch}
  - {a: cup.5, b: grip, section: pouch}
  - {a: cup.0, b: cup.2, section: pouch}
  - {a: cup.2, b: cup.4, section: pouch}
  - {a: cup.4, b: cup.0, section: pouch}
  - {a: lip.0, b: lip.1, section: pouch}
  - {a: lip.0, b: cup.3, section: pouch}
  - {a: lip.0, b: cup.4, section: pouch}
  - {a: lip.0, b: cup.5, section: pouch}
  - {a: lip.1, b: cup.4, section: pouch}
  - {a: lip.1, b: cup.5, section: pouch}
  - {a: lip.1, b: cup.0, section: pouch}
  - {id: band.1, a: left, b: cup.1, section: band, kind: cable, rest_length: 0.6}
  - {id: band.5, a: left, b: cup.5, section: band, kind: cable, rest_length: 0.6}
  - {id: band.2, a: right, b: cup.2, section: band, kind: cable, rest_length: 0.6}
  - {id: band.4, a: right, b: cup.4, section: band, kind: cable, rest_length: 0.6}
bodies:
  - {name: ball, kind: shell, mesh: generated/shell.mesh1.off, mass: 3, section: skin, core: 8000, position: [-1.284, 0, 1.097]}
  - {name: box.0.0, kind: box, size: [0.3, 0.4, 0.3], mass: 1, position: [5, -0.42, 0.15]}
  - {name: box.0.1, kind: box, size: [0.3, 0.4, 0.3], mass: 1, position: [5, 0.00, 0.15]}
  - {name: box.0.2, kind: box, size: [0.3, 0.4, 0.3], mass: 1, position: [5, 0.42, 0.15]}
  - {name: box.1.0, kind: box, size: [0.3, 0.4, 0.3], mass: 1, position: [5, -0.21, 0.45]}
  - {name: box.1.1, kind: box, size: [0.3, 0.4, 0.3], mass: 1, position: [5, 0.21, 0.45]}
  - {name: box.2.0, kind: box, size: [0.3, 0.4, 0.3], mass: 1, position: [5, -0.42, 0.75]}
  - {name: box.2.1, kind: box, size: [0.3, 0.4, 0.3], mass: 1, position: [5, 0.00, 0.75]}
  - {name: box.2.2, kind: box, size: [0.3, 0.4, 0.3], mass: 1, position: [5, 0.42, 0.75]}
  - {name: box.3.0, kind: box, size: [0.3, 0.4, 0.3], mass: 1, position: [5, -0.21, 1.05]}
  - {name: box.3.1, kind: box, size: [0.3, 0.4, 0.3], mass: 1, position: [5, 0.21, 1.05]}
  - {name: box.4.0, kind: box, size: [0.3, 0.4, 0.3], mass: 1, position: [5, -0.42, 1.35]}
  - {name: box.4.1, kind: box, size: [0.3, 0.4, 0.3], mass: 1, position: [5, 0.00, 1.35]}
  - {name: box.4.2, kind: box, size: [0.3, 0.4, 0.3], mass: 1, position: [5, 0.42, 1.35]}
  - {name: box.5.0, kind: box, size: [0.3, 0.4, 0.3], mass: 1, position: [5, -0.21, 1.65]}
  - {name: box.5.1, kind: box, size: [0.3, 0.4, 0.3], mass: 1, position: [5, 0.21, 1.65]}
obstacles:
  - {plane: {point: [0, 0, 0], normal: [0, 0, 1]}, friction: 0.8}
gravity: [0, 0, -9.81]
events:
  - {time: 0.5, release: [grip], by_hand: true}
run: {time: 2.5}
