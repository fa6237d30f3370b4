/** What the readers and writers of all formats share: decoding, lines, numbers, directions, and telling what was left out. */
@longeron.Internal
package longeron.format.text;
