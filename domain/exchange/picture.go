package exchange

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"image"
	"image/draw"
	"image/jpeg"
	"image/png"
	"slices"

	"chamberlain/domain/adventure"
	"chamberlain/domain/refuse"

	"github.com/kovidgoyal/imaging"
)

// The limits of a picture as it is brought, in bytes and in pixels.
const (
	MaxPictureFile = 32 << 20
	MaxPixels      = 64_000_000
)

const (
	pictureSide = 2048    // the longest, once it is stored
	crispSize   = 1 << 20 // up to which a drawing is stored without loss
)

// A Picture is an image as it is stored: a JPEG or a PNG.
type Picture struct {
	adventure.Picture
	Body []byte
}

// ReadPicture turns an image upright, shrinks it to fit a screen, and encodes it afresh, which leaves behind
// whatever its camera knew of where it was taken.
func ReadPicture(file []byte) (Picture, error) {
	if len(file) > MaxPictureFile {
		return Picture{}, refuse.Because("A picture can be %d MB at most.", MaxPictureFile>>20)
	}
	size, format, err := image.DecodeConfig(bytes.NewReader(file))
	switch {
	case err != nil || !slices.Contains([]string{"jpeg", "png", "gif", "webp"}, format):
		return Picture{}, refuse.Reason("That file is not a JPEG, PNG, GIF or WebP picture.")
	case int64(size.Width)*int64(size.Height) > MaxPixels:
		return Picture{}, refuse.Because("A picture can have %d million pixels at most, and that one is %d × %d.",
			MaxPixels/1_000_000, size.Width, size.Height)
	}
	var whole image.Image
	if format == "jpeg" {
		whole, err = imaging.Decode(bytes.NewReader(file),
			imaging.AutoOrientation(true), imaging.Backends(imaging.GO_IMAGE))
	} else { // whose first frame is enough, however many there are
		whole, _, err = image.Decode(bytes.NewReader(file))
	}
	if err != nil || whole.Bounds().Empty() {
		return Picture{}, refuse.Reason("That picture is cut off or damaged.")
	}
	body, err := encode(imaging.Fit(whole, pictureSide, pictureSide, imaging.Linear), format != "jpeg")
	if err != nil {
		return Picture{}, err
	}
	return StoredPicture(body)
}

func encode(picture image.Image, drawn bool) ([]byte, error) {
	var out bytes.Buffer
	if drawn {
		if err := png.Encode(&out, picture); err != nil || out.Len() <= crispSize {
			return out.Bytes(), err
		}
		out.Reset()
	}
	paper := image.NewRGBA(picture.Bounds()) // JPEG would turn what is clear to black
	draw.Draw(paper, paper.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(paper, paper.Rect, picture, paper.Rect.Min, draw.Over)
	err := jpeg.Encode(&out, paper, &jpeg.Options{Quality: 85})
	return out.Bytes(), err
}

// StoredPicture describes an image that [ReadPicture] could have made.
func StoredPicture(body []byte) (Picture, error) {
	size, format, err := image.DecodeConfig(bytes.NewReader(body))
	if err != nil || format != "jpeg" && format != "png" || max(size.Width, size.Height) > pictureSide {
		return Picture{}, fmt.Errorf("it is not a JPEG or a PNG of %d pixels a side or fewer", pictureSide)
	}
	hash := fmt.Sprintf("%x", sha256.Sum256(body))
	return Picture{adventure.Picture{Hash: hash, Width: size.Width, Height: size.Height, Bytes: len(body)}, body}, nil
}
