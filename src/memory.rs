//! Allocation that reports failure. `Vec`'s own growth aborts, which would end every figure on a page.

use crate::Error;

pub(crate) fn with_room<T>(capacity: usize) -> Result<Vec<T>, Error> {
    let mut items = Vec::new();
    items
        .try_reserve_exact(capacity)
        .map_err(|_| Error::OutOfMemory)?;
    Ok(items)
}

pub(crate) fn filled<T: Clone>(value: T, length: usize) -> Result<Vec<T>, Error> {
    let mut items = with_room(length)?;
    items.resize(length, value);
    Ok(items)
}

pub(crate) fn copied<T: Copy>(source: &[T]) -> Result<Vec<T>, Error> {
    let mut items = with_room(source.len())?;
    items.extend_from_slice(source);
    Ok(items)
}

#[inline]
pub(crate) fn push<T>(items: &mut Vec<T>, item: T) -> Result<(), Error> {
    if items.len() == items.capacity() {
        items.try_reserve(1).map_err(|_| Error::OutOfMemory)?;
    }
    items.push(item);
    Ok(())
}
