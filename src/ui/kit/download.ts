import type { Files, GameStorage } from '../../save/storage';

export function download(fileName: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  link.download = fileName;
  link.click();
  URL.revokeObjectURL(link.href);
}

/** As one file, which can be imported. */
export function downloadFiles(files: Files): void {
  download('heroes-are-made-save.json', JSON.stringify(files, null, 2));
}

/** Every stored file as it is, including backups and whatever was kept aside as unreadable. */
export function downloadSaves(storage: GameStorage): void {
  downloadFiles(storage.readAll());
}
