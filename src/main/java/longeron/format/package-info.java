/** Text to model, and results to text. Readers check spelling and syntax; the model's builder checks meaning. */
@longeron.Internal
package longeron.format;
