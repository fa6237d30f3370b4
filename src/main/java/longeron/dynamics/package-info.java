/**
 * Motion in time: the cycle of prepare, sub-steps and fold, the frame that it runs in, and the time step. Everything
 * here is in double. A {@link longeron.dynamics.Backend} takes the sub-steps.
 */
@longeron.Internal
package longeron.dynamics;
