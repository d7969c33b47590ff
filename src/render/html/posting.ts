/** Gives each part that is meant for a forum its buttons. Forums take PNG and seldom SVG, so the browser draws one. */
export const POSTING_SCRIPT = `
for (const post of document.querySelectorAll('.post')) {
  const addButton = (words, press) => {
    const button = post.appendChild(document.createElement('button'));
    button.textContent = words;
    button.onclick = press;
  };
  addButton('Copy the paragraph', () => {
    getSelection().selectAllChildren(post.querySelector('p'));
    document.execCommand('copy');
  });
  addButton('Save the picture', async () => {
    const [svg, image] = [post.querySelector('svg'), new Image()];
    image.src = 'data:image/svg+xml,' + encodeURIComponent(new XMLSerializer().serializeToString(svg));
    await image.decode();
    const [width, height] = [2 * image.width, 2 * image.height];
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    canvas.getContext('2d').drawImage(image, 0, 0, width, height);
    Object.assign(document.createElement('a'), { href: canvas.toDataURL(), download: 'evenground.png' }).click();
  });
}`;
