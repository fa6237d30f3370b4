# A ring of 30 points, every pair joined by a spring, falls on a floor. It lands at about 2.4 s and slumps.
# In the view, I shows all 435 springs, and the edges to the right of the cursor turn red.
longeron: 1
title: A ring of springs
sections:
  spring: {stiffness: 1, damper: 1.3}
bodies:
  - name: ring
    kind: polygon
    position: [700, 400, 0]
    mass: 30
    section: spring
    points: [[100, 0], [97.8148, 20.7912], [91.3545, 40.6737], [80.9017, 58.7785], [66.9131, 74.3145], [50, 86.6025],
             [30.9017, 95.1057], [10.4528, 99.4522], [-10.4528, 99.4522], [-30.9017, 95.1057], [-50, 86.6025],
             [-66.9131, 74.3145], [-80.9017, 58.7785], [-91.3545, 40.6737], [-97.8148, 20.7912], [-100, 0],
             [-97.8148, -20.7912], [-91.3545, -40.6737], [-80.9017, -58.7785], [-66.9131, -74.3145],
             [-50, -86.6025], [-30.9017, -95.1057], [-10.4528, -99.4522], [10.4528, -99.4522],
             [30.9017, -95.1057], [50, -86.6025], [66.9131, -74.3145], [80.9017, -58.7785],
             [91.3545, -40.6737], [97.8148, -20.7912]]
obstacles:
  - plane: {point: [0, 10, 0], normal: [0, 1, 0]}
gravity: [0, -98, 0]
run: {time: 20, dt: 0.0166}
