//! Every drawing routine, under random clips, origins, colours and backgrounds.

mod images;
mod pictures;
mod settings;
mod shapes;
mod text;
