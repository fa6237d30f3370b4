/** Nastran decks made of rods: from lines to cards, from cards to a structure, and back. */
@longeron.Internal
package longeron.format.nastran;
