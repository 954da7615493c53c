//! A grid whose children can be dealt into other rows in place, so that none loses the focus.

use gtk::prelude::*;

use crate::widgets::layout;

/// A grid of even columns that holds these children, for [`deal`] to place.
pub fn of(gap: i32, children: &[impl IsA<gtk::Widget>]) -> gtk::Grid {
    let grid =
        gtk::Grid::builder().row_spacing(gap).column_spacing(gap).column_homogeneous(true).build();
    for child in children {
        grid.attach(child, 0, 0, 1, 1);
    }
    grid
}

/// Deals the children in order into rows of these lengths. Every row fills the width.
pub fn deal(grid: &gtk::Grid, rows: &[usize]) {
    let is_shared_evenly =
        |columns: &usize| rows.iter().all(|&length| columns.is_multiple_of(length));
    let columns = (1..).find(is_shared_evenly).unwrap_or(1);
    let mut children = layout::children(grid);
    for (row, &length) in (0..).zip(rows) {
        let span = (columns / length) as i32;
        for (place, child) in (0..).zip(children.by_ref().take(length)) {
            put(grid, &child, row, place * span, span);
        }
    }
}

/// Deals the children in order into so many columns. The last row may be short.
pub fn deal_in_columns(grid: &gtk::Grid, columns: i32) {
    for (place, child) in (0..).zip(layout::children(grid)) {
        put(grid, &child, place / columns, place % columns, 1);
    }
}

fn put(grid: &gtk::Grid, child: &gtk::Widget, row: i32, column: i32, span: i32) {
    let cell = grid.layout_manager().map(|manager| manager.layout_child(child));
    if let Some(cell) = cell.and_downcast::<gtk::GridLayoutChild>() {
        cell.set_row(row);
        cell.set_column(column);
        cell.set_column_span(span);
    }
}

/// The lengths of the rows that so many children fill, with what is left over in the last.
pub fn rows_of(length: usize, children: usize) -> Vec<usize> {
    (0..children).step_by(length).map(|first| length.min(children - first)).collect()
}
