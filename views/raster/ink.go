package raster

import (
	"encoding/binary"
	"fmt"
	"image"
	"math"
	"strconv"
	"strings"
)

// A colour is a pixel of an [image.RGBA], with red in its lowest byte and alpha in its highest.
type colour uint32

const opaque = 256 // as a share

// times takes a share of each channel, two at a time.
func (c colour) times(share uint32) colour {
	const lanes = 0x00ff00ff
	return (c&lanes*colour(share))>>8&lanes | (c>>8&lanes*colour(share))&^lanes
}

func shareOf(alpha uint8) uint32 { return uint32(alpha) + uint32(alpha>>7) }

func readColour(text string) (colour, error) {
	digits, marked := strings.CutPrefix(text, "#")
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	rgb, err := strconv.ParseUint(digits, 16, 24)
	if !marked || len(digits) != 6 || err != nil {
		return 0, fmt.Errorf("cannot paint in %q", text)
	}
	return colour(rgb>>16 | rgb&0xff00 | rgb&0xff<<16 | 0xff<<24), nil
}

// An ink is a plain colour, or a swatch that repeats.
type ink struct {
	plain    colour
	swatch   *image.RGBA
	toSwatch frame // from the picture's pixels to its own
}

// sample blends the four pixels of the swatch that are nearest to one of the picture's.
func (k *ink) sample(x, y int) colour {
	at, size := k.toSwatch.place(Point{float64(x) + 0.5, float64(y) + 0.5}), k.swatch.Rect.Max
	left, right, across := between(at.X, size.X)
	top, bottom, down := between(at.Y, size.Y)
	if across == 0 && down == 0 { // as on the grid, which covers the whole floor
		return pixel(k.swatch.Pix[top*k.swatch.Stride+4*left:])
	}
	row := func(y int) colour {
		pixels := k.swatch.Pix[y*k.swatch.Stride:]
		return pixel(pixels[4*left:]).times(opaque-across) + pixel(pixels[4*right:]).times(across)
	}
	return row(top).times(opaque-down) + row(bottom).times(down)
}

// between finds the pixels on each side of a place in a run that repeats, and the second one's share.
func between(at float64, size int) (first, second int, share uint32) {
	fine := int(math.Floor((at-0.5)*opaque + 0.5))
	if first = (fine >> 8) % size; first < 0 {
		first += size
	}
	if second = first + 1; second == size {
		second = 0
	}
	return first, second, uint32(fine & 0xff)
}

func pixel(bytes []uint8) colour { return colour(binary.LittleEndian.Uint32(bytes)) }

// lay puts the ink on a picture through a mask, and through a clip if there is one.
func (k *ink) lay(picture *image.RGBA, mask, clip *image.Alpha, opacity uint32) {
	left := mask.Rect.Min.X
	for y := mask.Rect.Min.Y; y < mask.Rect.Max.Y; y++ {
		row := picture.Pix[picture.PixOffset(left, y):]
		for i, covered := range mask.Pix[mask.PixOffset(left, y):][:mask.Stride] {
			if covered == 0 {
				continue
			}
			share, c := shareOf(covered)*opacity>>8, k.plain
			if clip != nil {
				share = share * shareOf(clip.Pix[y*clip.Stride+left+i]) >> 8
			}
			if k.swatch != nil {
				c = k.sample(left+i, y)
			}
			if c = c.times(share); c>>24 != 0xff {
				c += pixel(row[4*i:]).times(opaque - uint32(c>>24))
			}
			binary.LittleEndian.PutUint32(row[4*i:], uint32(c))
		}
	}
}
