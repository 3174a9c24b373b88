package views

import (
	"fmt"
	"strings"

	"github.com/skip2/go-qrcode"
)

// LinkPath starts the path of every link that grants a seat.
const LinkPath = "/join/"

// A qr is a QR code as one stroked path.
type qr struct {
	Side int
	Path string
}

func (q qr) viewBox() string { return fmt.Sprintf("0 0 %d %[1]d", q.Side) }

// qrCode draws text, or nothing if it is too long for a code.
func qrCode(text string) qr {
	code, err := qrcode.New(text, qrcode.Medium)
	if err != nil {
		return qr{}
	}
	rows := code.Bitmap()
	var path strings.Builder
	for y, row := range rows {
		for x := 0; x < len(row); x++ {
			start := x
			for x < len(row) && row[x] {
				x++
			}
			if x > start {
				fmt.Fprintf(&path, "M%d %d.5h%d", start, y, x-start)
			}
		}
	}
	return qr{Side: len(rows), Path: path.String()}
}
