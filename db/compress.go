package db

import "github.com/klauspost/compress/zstd"

// Neither constructor can fail with these options. The small window keeps the encoder's memory small.
var (
	encoder, _ = zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithWindowSize(64<<10))
	decoder, _ = zstd.NewReader(nil)
)

func compress(body []byte) []byte { return encoder.EncodeAll(body, nil) }

func expand(stored []byte) ([]byte, error) { return decoder.DecodeAll(stored, nil) }
