/**
 * A supernodal LDLᵀ factorization, without pivoting, of symmetric matrices that couple the nodes of a graph.
 *
 * <p>Nested dissection numbers a separator before the two parts that it separates, and elimination runs from the last
 * unknown to the first. Column j of a dense front therefore holds rows 0 to j: all columns start at the same row, which
 * the JIT compiler needs in order to vectorize, and still only a triangle is stored. Finished columns move
 * out of their front into {@code Pages}, in the order in which a solve reads them.
 */
@longeron.Internal
package longeron.sparse;
