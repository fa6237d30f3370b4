/** The command line: a class for each command, and the text that it prints. No physics. */
@longeron.Internal
package longeron.cli;
