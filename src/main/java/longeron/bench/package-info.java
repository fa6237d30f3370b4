/** Measures what each precision costs in speed, and gains in force error. */
@longeron.Internal
package longeron.bench;
