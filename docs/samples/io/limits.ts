// The largest inputs that the readers take
import { MAX_FILE_BYTES, MAX_PIXELS, MAX_TEXT_BYTES } from '@oodseg/io';

const upload = { width: 20_000, height: 20_000 };
console.log(upload.width * upload.height <= MAX_PIXELS); // false: it would be refused unread
console.log(`Files up to ${MAX_FILE_BYTES} bytes, and text up to ${MAX_TEXT_BYTES}`);
