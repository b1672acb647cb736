// List the files and photos of a folder
import { listFiles, listPhotos, writeFileAtomic } from '@oodseg/io';

for (const name of ['a.jpg', 'notes.txt', '.DS_Store', 'night/b.PNG']) {
  await writeFileAtomic(`drive/${name}`, '');
}
console.log(await listFiles('drive')); // drive/a.jpg, drive/notes.txt
console.log(await listPhotos('drive', { recursive: true })); // drive/a.jpg, drive/night/b.PNG
