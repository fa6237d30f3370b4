longeron: 1
title: "A round shell"
sections:
  skin: {stiffness: 1000, damper: 1}
run: {time: 0.05}
bodies:
  - {name: shell, kind: shell, mesh: shell.mesh1.off, mass: 3, section: skin, core: 5000}
