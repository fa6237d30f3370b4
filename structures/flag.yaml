# A flag on a pole, in gusts. The wind is an acceleration with drag, so it blows at acceleration/drag. SI units.
# In the view, drag the flag, or cut it with Ctrl and a drag.
longeron: 1
title: A flag in gusts
sections:
  pole: {stiffness: 1}
nodes:
  - {id: foot, x: 0, y: -0.8, fix: xyz}
  - {id: top, x: 0, y: 1.05, fix: xyz}
bonds:
  - {id: pole, a: foot, b: top, section: pole}
bodies:
  - {name: flag, kind: cloth, size: [1.5, 1], points: [31, 21], mass: 0.3, iterations: 20}
supports:
  - {box: [[-0.01, 0, -0.01], [0.01, 1, 0.01]], fix: xyz}
gravity: [0, -9.81, 0]
drag: 1.5
loads:
  - {acceleration: [60, 0, 0]}
  - acceleration: [0, 0, 70]
    curve: [[0, 1], [0.14, -1], [0.21, 1], [0.3, -1], [0.45, 1], [0.57, -1], [0.64, 1], [0.75, -1], [0.91, 1],
            [1, -1], [1.07, 1], [1.21, -1], [1.35, 1], [1.43, -1], [1.51, 1], [1.66, -1], [1.79, 1],
            [1.85, -1], [1.96, 1], [2.11, -1], [2.22, 1], [2.28, -1], [2.41, 1], [2.56, -1], [2.64, 1],
            [2.72, -1], [2.87, 1], [3, -1], [3.07, 1], [3.17, -1], [3.32, 1], [3.43, -1], [3.49, 1],
            [3.62, -1], [3.77, 1], [3.86, -1], [4, 0]]
run: {time: 3, dt: 0.002}
