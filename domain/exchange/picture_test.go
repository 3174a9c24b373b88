package exchange

import (
	"bytes"
	"image"
	"image/jpeg"
	"slices"
	"strings"
	"testing"
)

func photograph(t *testing.T, width, height int) []byte {
	var file bytes.Buffer
	if err := jpeg.Encode(&file, image.NewGray(image.Rect(0, 0, width, height)), nil); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func TestAPhotographIsTurnedUprightShrunkAndStrippedOfItsCamerasNotes(t *testing.T) {
	// One Exif tag says that the camera was held on its side.
	const exif = "Exif\x00\x00MM\x00\x2a\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00\x06\x00\x00" +
		"\x00\x00\x00\x00at home"
	plain := photograph(t, 4096, 1024)
	picture, err := ReadPicture(slices.Concat(plain[:2], []byte{0xff, 0xe1, 0, byte(len(exif) + 2)}, []byte(exif),
		plain[2:]))
	if err != nil || picture.Width != 512 || picture.Height != 2048 || bytes.Contains(picture.Body, []byte("at home")) {
		t.Errorf("got %+v, %v", picture.Picture, err)
	}
}

func TestAPicturePastALimitOrDamagedIsRefusedByName(t *testing.T) {
	small := photograph(t, 64, 64)
	for cause, file := range map[string][]byte{
		"32 MB at most": make([]byte, MaxPictureFile+1),
		"64 million pixels at most, and that one is 65535 × 65535": []byte("GIF89a\xff\xff\xff\xff\x00\x00\x00"),
		"cut off or damaged": small[:len(small)-20],
		"not a JPEG":         []byte("%PDF-1.7"),
	} {
		if _, err := ReadPicture(file); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %q", err, cause)
		}
	}
}
