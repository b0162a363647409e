mod drawing;
mod export;
mod physics;
mod stored;
mod toy;
