/** Meshes in OBJ, OFF and TetGen files, and SimpleSimulationEngine's points and sticks. */
@longeron.Internal
package longeron.format.mesh;
