/** Parametric structures in SI units, each rigid and free-flying. It depends on the model alone. */
@longeron.Internal
package longeron.generate;
