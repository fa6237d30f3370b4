/** The immutable structure: flat arrays, ids and validation. It depends on no other package and on no library. */
@longeron.Internal
package longeron.model;
