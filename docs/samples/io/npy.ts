// Exchange a score map with NumPy
import { decodeNpy, encodeNpy, readNpy, writeFileAtomic } from '@oodseg/io';

const bytes = encodeNpy(Float32Array.of(0, 0.25, 0.5, 1, 0, 0), [2, 3]);
await writeFileAtomic('street.outlier.npy', bytes); // np.load reads this

console.log((await readNpy('street.outlier.npy')).shape); // [2, 3]
console.log(decodeNpy(bytes, 'the upload').data[3]); // 1
