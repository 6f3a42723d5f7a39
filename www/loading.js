// Runs as soon as the file begins to arrive. Until the program has started, it tells a slow load from one that has
// failed, and keeps what a deck of slides says to this frame.
{
  const marks = document.documentElement.dataset;
  marks.loading = 'file';
  // A saved page keeps only the scripts that it knows by their ids.
  document.currentScript?.setAttribute('id', 'loading');
  // The loader comes last in the file, and says when it has begun.
  document.addEventListener('readystatechange', () => {
    if (document.readyState === 'complete' && marks.loading === 'file') delete marks.loading;
  });
  addEventListener('message', ({ data, source }) => {
    if (source === window.parent && (data === 'slide:start' || data === 'slide:stop')) marks.told = data;
  });
}
