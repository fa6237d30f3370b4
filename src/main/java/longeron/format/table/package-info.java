/**
 * Tables as people save them. A {@code Grid} yields rows of cells, {@code Header} finds the headings among them,
 * {@code Table} gives each its meaning, {@code Units} settles the scale of all tables together, and {@code TableReader}
 * hands the rows to the {@code Rows} of their kind.
 */
@longeron.Internal
package longeron.format.table;
