package db

import "github.com/klauspost/compress/zstd"

// Neither constructor can fail with these options. The small window keeps the encoder's memory small.
var (
	encoder, _ = zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithWindowSize(64<<10))
	decoder, _ = zstd.NewReader(nil)
)

func compress(body []byte) []byte { return encoder.EncodeAll(body, nil) }

// expand fails only if what was stored has changed since, which the sum at its end shows.
func expand(stored []byte) ([]byte, error) {
	body, err := decoder.DecodeAll(stored, nil)
	if err != nil {
		return nil, errSpoilt
	}
	return body, nil
}
