/** What the commands do, from a structure and options to result files, with no terminal involved. */
@longeron.Internal
package longeron.job;
