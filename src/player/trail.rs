//! What has been done to a file, and the doubts met on the way. Forks share their past.

use std::sync::Arc;

use crate::base::i18n::Message;

#[derive(Debug)]
pub struct Trail<A> {
    last: Option<Arc<Link<A>>>,
    doubts: Arc<Vec<Message>>,
}

#[derive(Debug)]
struct Link<A> {
    action: A,
    earlier: Option<Arc<Link<A>>>,
}

impl<A> Trail<A> {
    pub fn push(&mut self, action: A) {
        self.last = Some(Arc::new(Link { action, earlier: self.last.take() }));
    }

    /// The earliest first.
    pub fn actions(&self) -> impl Iterator<Item = &A> {
        let links = std::iter::successors(self.last.as_deref(), |link| link.earlier.as_deref());
        links.map(|link| &link.action).collect::<Vec<_>>().into_iter().rev()
    }

    pub fn add_doubt(&mut self, doubt: Message) {
        if !self.doubts.contains(&doubt) {
            Arc::make_mut(&mut self.doubts).push(doubt);
        }
    }

    pub fn doubts(&self) -> Vec<Message> {
        self.doubts.to_vec()
    }
}

impl<A> Default for Trail<A> {
    fn default() -> Self {
        Self { last: None, doubts: Arc::default() }
    }
}

impl<A> Clone for Trail<A> {
    fn clone(&self) -> Self {
        Self { last: self.last.clone(), doubts: self.doubts.clone() }
    }
}

/// Link by link, so that a long script cannot overflow the stack.
impl<A> Drop for Trail<A> {
    fn drop(&mut self) {
        while let Some(link) = self.last.take().and_then(Arc::into_inner) {
            self.last = link.earlier;
        }
    }
}
