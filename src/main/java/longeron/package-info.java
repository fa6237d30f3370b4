/** Longeron for programs: start at {@link longeron.Structure}. This package stays compatible; those below it may change. */
package longeron;
