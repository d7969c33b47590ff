import type { SeveralParts } from '../../../base/input/file-name.js';

/** Asks which of a file's sheets or maps to read. Undefined if the user cancels. */
export function whichPart(file: string, { noun, parts }: SeveralParts): Promise<string | undefined> {
  const element = <Tag extends keyof HTMLElementTagNameMap>(tag: Tag, fields: Partial<HTMLElementTagNameMap[Tag]>) =>
    Object.assign(document.createElement(tag), fields);
  const question = `Which ${noun} of ${file}?`;
  const dialog = element('dialog', { className: 'which-part', ariaLabel: question });
  const button = (label: string, value: string) =>
    element('button', { type: 'button', textContent: label, onclick: () => dialog.close(value) });
  dialog.append(
    element('p', { textContent: question }),
    ...parts.map((part) => button(part, part)),
    button('Cancel', ''),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue || undefined);
    };
  });
}
