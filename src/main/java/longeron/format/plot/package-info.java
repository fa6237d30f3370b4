/** Line plots as SVG files. */
@longeron.Internal
package longeron.format.plot;
